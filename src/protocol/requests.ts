// What a client may send. The host checks every frame against these schemas.
import * as v from "valibot";
import { PROTOCOL } from "./limits.ts";
import { ok, refuse, type Result } from "../core/result.ts";
import { Count } from "../core/schemas.ts";

const OptionalText = v.optional(v.string());

const VersionSchema = v.object({ type: v.literal("hello"), protocol: v.number() });

const HelloSchema = v.object({
  ...VersionSchema.entries,
  name: v.string(),
  role: v.picklist(["player", "spectator"]),
  token: OptionalText,
  ownerKey: OptionalText,
  password: OptionalText,
  /** With the owner key: the id of an owner's empty place, for a host that comes back as a guest. */
  member: OptionalText,
  /** Tells one tab or process from another that holds the same token. */
  window: OptionalText,
  /** Whether the client is mending a lost link by itself, rather than being opened by a person. */
  returning: v.optional(v.boolean()),
});

const HouseRulesSchema = v.object({
  openBoards: v.boolean(),
  graceSeconds: v.number(),
  chat: v.picklist(["everyone", "players", "nobody"]),
  locked: v.boolean(),
  screenNames: v.boolean(),
});

const OptionsSchema = v.record(
  v.string(),
  v.union([v.string(), v.number(), v.boolean(), v.null()]),
);

/** A request with an `id` is acknowledged, and is carried out once however often it is sent. */
function request<const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) {
  return v.object({ type: v.literal(type), id: v.optional(Count), ...fields });
}

const RequestSchema = v.variant("type", [
  request("move", { command: v.string(), match: OptionalText }),
  request("giveup", { match: OptionalText }),
  request("hint", {}),
  request("chat", { text: v.string() }),
  request("sit", {}),
  request("watch", {}),
  request("leave", {}),
  request("follow", { seat: Count }),
  request("ping", {}),
  request("standings", {}),
  request("games", {}),
  request("report", {
    topic: v.picklist(["scores", "stats", "review", "results"]),
    name: OptionalText,
  }),
  request("replays", {}),
  request("replay", { match: v.string(), step: Count }),
  request("start", { game: OptionalText, options: v.optional(OptionsSchema) }),
  request("again", { match: OptionalText }),
  request("restart", { match: OptionalText }),
  request("end", { match: OptionalText }),
  request("next", { match: OptionalText }),
  request("home", {}),
  request("address", { address: v.string() }),
  request("resume", { match: v.string() }),
  request("reveal", { match: OptionalText }),
  request("missed", {}),
  request("pause", {}),
  request("continue", {}),
  request("team", { name: v.string(), team: v.string() }),
  request("standby", { name: OptionalText }),
  request("handover", { name: OptionalText }),
  request("admit", { name: v.string() }),
  request("rules", { rules: v.partial(HouseRulesSchema) }),
  request("remove", { name: v.string() }),
  request("rename", { name: v.string(), to: v.string() }),
]);

export type Hello = v.InferOutput<typeof HelloSchema>;
export type HouseRules = v.InferOutput<typeof HouseRulesSchema>;
export type Request = v.InferOutput<typeof RequestSchema>;
export type RequestOf<Type extends Request["type"]> = Extract<Request, { type: Type }>;

/** The version is read first, since another version's hello may have other fields. */
export function parseHello(frame: unknown): Result<Hello> {
  if (v.is(VersionSchema, frame) && ![1, PROTOCOL].includes(frame.protocol)) {
    const behind = frame.protocol < PROTOCOL ? "your Parlor" : "Parlor on the host";
    return refuse(
      `This table speaks protocol ${PROTOCOL}, and you speak ${frame.protocol}. Update ${behind}.`,
    );
  }
  return check(HelloSchema, frame, "The first message must be a hello");
}

export function parseRequest(frame: unknown): Result<Request> {
  return check(RequestSchema, frame, "The table did not understand that message");
}

function check<Value>(
  schema: v.GenericSchema<unknown, Value>,
  frame: unknown,
  complaint: string,
): Result<Value> {
  const parsed = v.safeParse(schema, frame, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const field = parsed.issues[0].path?.[0].key;
  return refuse(`${complaint}: ${field ? `check its "${field}"` : "send a JSON object"}.`);
}
