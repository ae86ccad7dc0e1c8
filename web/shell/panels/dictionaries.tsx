// The owner's panel. It uses HTTP, since a word file would not fit a socket's frame.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Block } from "../../../src/core/report.ts";
import { useTable } from "../context.ts";
import { ReportView } from "../widgets/report.tsx";
import { askDictionaries } from "../lesson/owner_fetch.ts";

type Listing = {
  readonly said?: string;
  readonly shown?: string;
  readonly active?: string;
  readonly blocks?: readonly Block[];
  readonly dictionaries?: readonly { id: string; title: string; builtIn: boolean }[];
};
type Send = (action: string, id?: string, body?: File) => void;

export function Dictionaries(): VNode {
  const [listing, send] = useDictionaries();
  return (
    <div class="stack">
      <select
        aria-label="Dictionary"
        value={listing.shown}
        onChange={(event) => send("show", event.currentTarget.value)}
      >
        {listing.dictionaries?.map(({ id, title }) => (
          <option key={id} value={id}>{title}{id === listing.active && " (active)"}</option>
        ))}
      </select>
      <Shown {...listing} send={send} />
      <p role="status">{listing.said}</p>
      <AddBook send={send} />
      <ImportFile send={send} />
    </div>
  );
}

function Shown(
  { shown, active, blocks = [], dictionaries, send }: Listing & { send: Send },
): VNode {
  const isOwn = dictionaries?.some(({ id, builtIn }) => id === shown && !builtIn);
  const use = (): void => send("use", shown);
  return (
    <div class="card stack">
      <ReportView blocks={blocks} />
      <div class="row fill">
        <button type="button" class="primary" disabled={shown === active} onClick={use}>
          Make active
        </button>
        {isOwn && <button type="button" onClick={() => send("remove", shown)}>Remove</button>}
      </div>
    </div>
  );
}

function AddBook({ send }: { send: Send }): VNode {
  const [book, setBook] = useState("");
  const add = (event: Event): void => {
    event.preventDefault();
    send("add", book);
  };
  return (
    <form class="stack" onSubmit={add}>
      <label for="book">Add a book from Open Library</label>
      <div class="row">
        <input
          id="book"
          required
          placeholder="OL27448W, or its address"
          onInput={(event) => setBook(event.currentTarget.value)}
        />
        <button type="submit">Add</button>
      </div>
    </form>
  );
}

function ImportFile({ send }: { send: Send }): VNode {
  const upload = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) send("import", file.name, file);
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = "";
  };
  return (
    <label class="stack">
      Import a word file: text, CSV, Excel or JSON
      <input type="file" onChange={(event) => upload(event.currentTarget)} />
    </label>
  );
}

function useDictionaries(): [Listing, Send] {
  const { client } = useTable();
  const [listing, setListing] = useState<Listing>({});
  const update = (changes: Listing): void => setListing((old) => ({ ...old, ...changes }));
  const send: Send = (action, id = "", body) => {
    if (action === "add" || body) update({ said: body ? "Reading…" : "Asking Open Library…" });
    askDictionaries<Listing>(action, { id }, body)
      .then(update).then(() => client.request({ type: "games" }));
  };
  useEffect(() => send("show"), []);
  return [listing, send];
}
