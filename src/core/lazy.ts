export interface Lazy<Value> {
  get(): Value;
}

/** Puts off a costly constant until it is needed, which keeps it out of start-up. */
export function lazy<Value>(make: () => Value): Lazy<Value> {
  let made: { value: Value } | undefined;
  return { get: () => (made ??= { value: make() }).value };
}

/**
 * Remembers what `make` gave for each object, while its other arguments stay the same. States are
 * never changed in place, so the same object means the same result.
 */
export function remembered<Key extends object, Rest extends [unknown?, unknown?], Value>(
  make: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const made = new WeakMap<Key, { rest: Rest; value: Value }>();
  return (key, ...rest) => {
    const known = made.get(key);
    if (known && known.rest[0] === rest[0] && known.rest[1] === rest[1]) return known.value;
    const value = make(key, ...rest);
    made.set(key, { rest, value });
    return value;
  };
}
