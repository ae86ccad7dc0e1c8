// Joins a table and plays Wordle: deno run --allow-net docs/examples/bot.ts 192.168.1.20:7777
import words from "../../data/list_of_words.json" with { type: "json" };

type Row = { word: string; marks: string };

/** Green in place, yellow for as many as are left over elsewhere, and otherwise blank. */
function marksFor(guess: string, answer: string): string {
  const spare = [...answer].filter((letter, at) => letter !== guess[at]);
  return [...guess].map((letter, at) => {
    if (letter === answer[at]) return "G";
    if (!spare.includes(letter)) return "B";
    spare.splice(spare.indexOf(letter), 1);
    return "Y";
  }).join("");
}

const socket = new WebSocket(`ws://${Deno.args[0]}/ws`);
const send = (message: object): void => socket.send(JSON.stringify(message));
let lastTurn = "";

socket.onopen = () => send({ type: "hello", protocol: 1, name: "Robin", role: "player" });
socket.onmessage = ({ data }) => {
  const { type, game, match, seat, turn, view } = JSON.parse(data);
  if (type !== "state" || game !== "wordle" || !turn.includes(seat)) return;
  const rows: Row[] = view.boards[seat].rows;
  // A rival's move brings a state too, so each row is played once.
  if (lastTurn === `${match} ${rows.length}`) return;
  lastTurn = `${match} ${rows.length}`;
  const guess = words.map((word) => word.toUpperCase())
    .find((answer) => rows.every(({ word, marks }) => marksFor(word, answer) === marks));
  send(guess ? { type: "move", command: guess } : { type: "giveup" });
};
