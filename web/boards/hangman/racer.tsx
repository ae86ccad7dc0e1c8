import type { VNode } from "preact";
import { movedTo, type Racer, type RacerProps } from "../racer.tsx";
import { Balloon, Cat } from "./picture.tsx";

type Glance = { readonly tries: number; readonly triesLeft: number };

const CLOUD = "M0 0a7 7 0 0 1 7-8 10 10 0 0 1 19 1 6 6 0 0 1 5 7z";

export const hangmanRacer: Racer<Glance> = { shape: 1.7, Draw };

/** Each letter found carries the cat toward the shore, and each miss pops a balloon. */
function Draw({ glance, progress, finished, width }: RacerProps<Glance>): VNode {
  const { tries, triesLeft } = glance;
  const drop = finished ? 4 : triesLeft ? 8 - 8 * triesLeft / tries : 20;
  return (
    <>
      <rect width={width} height="100" fill={finished ? "#ffe2a0" : "#bfe0f5"} />
      <path fill="#fffc" d={CLOUD} transform={`translate(${width * .68} 26)`} />
      <path fill="#fff8" d={CLOUD} transform={`translate(${width * .4} 56)`} />
      <g style={movedTo(36 + progress * (width - 68), drop - 3, .58)}>
        <g class="hangman-racer tv-bob">
          {Array.from({ length: tries }, (_, at) => tethered(at, glance)).reverse()}
          <Cat happy={finished} worried={triesLeft <= tries / 3} />
        </g>
      </g>
      <path fill="#3f95cc" d={`M0 92${"q5-4 10 0t10 0".repeat(width / 20 + 1)}V100H0`} />
      <path fill="#58a860" d={`M${width - 68} 100q6-12 26-12h42v12z`} />
    </>
  );
}

function tethered(at: number, { tries, triesLeft }: Glance): VNode {
  const spread = Math.sqrt(at / Math.max(tries, 6));
  const [x, y] = [44 * spread * Math.cos(at * 2.4), 48 + 24 * spread * Math.sin(at * 2.4)];
  return (
    <g key={at} class={at < triesLeft ? "" : "burst"} style={{ transformOrigin: `${x}px ${y}px` }}>
      <path d={`M0 100L${x} ${y + 22}`} stroke="#6b5f52" stroke-width=".7" />
      <Balloon x={x} y={y} hue={25 + at * 57} />
    </g>
  );
}
