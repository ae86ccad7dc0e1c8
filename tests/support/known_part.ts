/** Later versions may add fields, so only those that the release had are compared. */
export function knownPart(actual, known) {
  if (typeof known !== "object" || !known || !actual) return actual;
  if (Array.isArray(known)) return actual.map((item, at) => knownPart(item, known[at]));
  return Object.fromEntries(
    Object.keys(known).map((key) => [key, knownPart(actual[key], known[key])]),
  );
}
