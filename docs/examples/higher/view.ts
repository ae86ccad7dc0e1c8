export type View = {
  readonly low: number;
  readonly high: number;
  readonly left: number;
  readonly won: boolean;
};

export function standing({ low, high, left, won }: View): string {
  return won ? "Found it!" : `It is from ${low} to ${high}. Tries left: ${left}.`;
}
