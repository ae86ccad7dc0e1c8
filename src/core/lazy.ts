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
export function remembered<Key extends object, Rest extends unknown[], Value>(
  make: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const made = new WeakMap<Key, { rest: Rest; value: Value }>();
  return (key, ...rest) => {
    const known = made.get(key);
    if (known && (rest.length === 0 || known.rest.every((each, at) => each === rest[at]))) {
      return known.value;
    }
    const value = make(key, ...rest);
    made.set(key, { rest, value });
    return value;
  };
}
