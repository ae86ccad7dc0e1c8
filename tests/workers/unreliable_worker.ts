// Stands in for main.ts. A job's `seed` says how to behave, and each answer counts the jobs done.
import { DONE, ok, refuse } from "../../src/core/result.ts";

let done = 0;
self.onmessage = () => {
  self.onmessage = ({ data: { input: { seed } } }) => {
    if (seed === "crash if used" && done > 0) throw new Error("a crash that this test asked for");
    if (seed === "fail") self.postMessage(refuse("broken"));
    else if (seed !== "hang") self.postMessage(ok(ok(++done)));
  };
};
self.postMessage(DONE);
