// Finds what a script or a style sheet uses that the oldest supported browsers lack, by MDN's data.
import data from "@mdn/browser-compat-data" with { type: "json" };
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as css from "css-tree";

const OLDEST = { safari_ios: 15, chrome: 100, firefox: 110 };

/** A browser without one of these shows the same page, a little less polished. */
const HARMLESS =
  /^(accent-color|appearance|backdrop|backdrop-filter|caret-color|color-scheme|contain|cursor|end|focus-visible|hyphens|marker|outline|overflow-anchor|overflow-wrap|overscroll-behavior.*|resize|scroll-behavior|scrollbar-.*|start|text-size-adjust|text-wrap|user-select|vibrate)$/;

/** Preact looks for these before it uses them. */
const GUARDED = /^(fontFamily|moveBefore)$/;

function since(feature, browser) {
  const versions = [feature.__compat.support[browser] ?? []].flat()
    .filter((each) => !each.flags && !each.prefix && !each.alternative_name && each.version_added)
    .map((each) => parseFloat(each.version_added.replace("≤", "")) || Infinity);
  return Math.min(...versions);
}

const lacking = (feature, test) =>
  feature?.__compat && Object.keys(OLDEST).some((each) => test(since(feature, each), OLDEST[each]));
const isNewer = (feature) => lacking(feature, (version, oldest) => version > oldest);
const isEverywhere = (feature) => !lacking(feature, (version) => version === Infinity);

const GLOBALS = { ...data.api, ...data.javascript.builtins };
const MEMBERS = Map.groupBy(
  Object.values(GLOBALS).flatMap(Object.entries).filter(([, each]) => each.__compat),
  ([name]) => name,
);

/** Without types, a member is known by its name: it is newer if nothing older has that name. */
function isNewerMember(name, isCalled) {
  const features = (MEMBERS.get(name) ?? []).map(([, feature]) => feature);
  return features.length > 0 && features.every(isNewer) &&
    (isCalled || (/[A-Z]|^submitter$/.test(name) && features.some(isEverywhere)));
}

const ownerOf = (name) => GLOBALS[name] ?? GLOBALS[name?.replace(/^./, (c) => c.toUpperCase())];

function givesIterator({ callee }) {
  return /^(keys|values|entries|matchAll)$/.test(callee?.property?.name) &&
    callee.object.name !== "Object";
}

/** `polyfills` is the source of what the page supplies for itself. */
export function newerInScript(source, polyfills = "") {
  const [found, members, defined] = [new Set(), [], new Set()];
  full(parse(source, { ecmaVersion: 2022, sourceType: "module" }), (node) => {
    if (/^(Property|MethodDefinition|PropertyDefinition)$/.test(node.type)) {
      defined.add(node.key.name);
    }
    if (node.type === "CallExpression") {
      Object.assign(node.callee, { isCalled: true, isGuarded: node.optional });
    }
    if (node.type === "MemberExpression" && !node.computed) members.push(node);
    if (node.type === "Identifier" && isNewer(GLOBALS[node.name] ?? data.api.Window[node.name])) {
      found.add(node.name);
    }
    if (/\(\?<[=!]/.test(node.regex?.pattern ?? node.value)) found.add("lookbehind");
    if (node.callee?.name === "RegExp" && /v/.test(node.arguments[1]?.value)) found.add("/v");
  });
  for (const { object, property: { name }, isCalled, isGuarded } of members) {
    const owner = object.name?.length > 2 && ownerOf(object.name);
    const known = owner && (owner[name] ?? owner[`${name}_static`]);
    const newer = known ? isNewer(known) : !defined.has(name) && isNewerMember(name, isCalled);
    if (newer && !isGuarded && !new RegExp(`\\b${name}[(:,]`).test(polyfills)) found.add(name);
    if (givesIterator(object) && name !== "next") found.add(`iterator.${name}`);
  }
  return [...found].filter((name) => !HARMLESS.test(name) && !GUARDED.test(name));
}

const { properties, selectors, types, "at-rules": atRules } = data.css;

function featureOf(node, property) {
  const { name, unit } = node;
  if (node.type === "Declaration") return [node.property, properties[node.property]];
  if (node.type === "Atrule") return [`@${name}`, atRules[name]];
  if (node.type === "NestingSelector") return ["&", selectors.nesting];
  if (node.type === "FeatureRange") return ["a range", atRules.media.range_syntax];
  if (node.type === "Nth" && node.selector) return ["of", selectors["nth-child"].of_syntax];
  if (/^Pseudo/.test(node.type)) return [name, selectors[name]];
  if (node.type === "Identifier") return [name, properties[property]?.[name]];
  if (node.type === "Function") {
    return [name, types[name] ?? types.color[name] ?? types.gradient?.[name]];
  }
  if (/^cq/.test(unit)) return [unit, types.length.container_query_length_units];
  if (/^[sld]v/.test(unit)) return [unit, types.length.viewport_percentage_units_small];
  return [unit, types.length[unit]];
}

/** Whatever is inside @supports has been thought about. */
export function newerInStyle(source) {
  const found = new Set();
  css.walk(css.parse(source, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    if (node.type === "Declaration" && HARMLESS.test(node.property)) return this.skip;
    const [name, feature] = featureOf(node, this.declaration?.property);
    if (!isNewer(feature) || HARMLESS.test(name)) return;
    const place = (this.atrule?.name === "keyframes" ? this.atrule : this.rule)?.prelude;
    found.add(`${name} in ${place ? css.generate(place) : "the sheet"}`);
  });
  return [...found];
}
