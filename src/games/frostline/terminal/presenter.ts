export { screen } from "./keys.ts";
export { narrator } from "./text.ts";
