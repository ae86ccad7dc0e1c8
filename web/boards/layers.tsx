import type { VNode } from "preact";

/** With a width the shape is stroked, and "h0" is then a dot. Without one it is filled. */
export type Layer = readonly [colour: string, shape: string, width?: number];

/** A picture made of SVG paths, the first at the back. */
export function Layers({ of }: { of: readonly Layer[] }): VNode {
  return (
    <>
      {of.map(([colour, shape, width], key) => (
        <path
          key={key}
          d={shape}
          style={width ? { fill: "none", stroke: colour, strokeWidth: width } : { fill: colour }}
        />
      ))}
    </>
  );
}
