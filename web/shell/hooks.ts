// Timers and listeners that last as long as a component.
import { useEffect, useState } from "preact/hooks";

const TICK_MS = 250;

/** The time, for a component that is drawn again as it passes. */
export function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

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

/** Acts once, if the component is still there by then. A new `since` starts the wait again. */
export function useAfter(ms: number, action: () => void, since = 0): void {
  useEffect(() => {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  }, [since]);
}

export function useRedrawOn(event: string, target: EventTarget = globalThis): void {
  const [, redraw] = useState<Event>();
  useEffect(() => {
    target.addEventListener(event, redraw);
    return () => target.removeEventListener(event, redraw);
  }, []);
}
