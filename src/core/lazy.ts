export interface Lazy<Value> {
  get(): Value;
}

/** Puts off a costly constant until it is needed, which keeps it out of start-up. */
export function lazy<Value>(make: () => Value): Lazy<Value> {
  let made: { value: Value } | undefined;
  return { get: () => (made ??= { value: make() }).value };
}
