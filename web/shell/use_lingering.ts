import { useEffect, useState } from "preact/hooks";

/** True while `isOn`, and for `ms` after. */
export function useLingering(isOn: boolean, ms: number): boolean {
  const [lingers, linger] = useState(isOn);
  useEffect(() => {
    if (isOn) return linger(true);
    const timer = setTimeout(linger, ms, false);
    return () => clearTimeout(timer);
  }, [isOn]);
  return isOn || lingers;
}
