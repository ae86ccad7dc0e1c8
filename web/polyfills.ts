// The few methods that the page, and the code it shares with the terminal, use beyond Safari 15.0.
type List = unknown[];
type Test = (item: unknown, index: number, list: List) => boolean;

function supply(owner: object, methods: object): void {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true });
  }
}

function at(this: List | string, index: number): unknown {
  return this[index < 0 ? this.length + index : index];
}

supply(String.prototype, { at });
supply(Object, { hasOwn: (owner: object, key: string) => ({}).hasOwnProperty.call(owner, key) });
supply(Array.prototype, {
  at,
  findLast(this: List, test: Test): unknown {
    return this[this.findLastIndex(test)];
  },
  findLastIndex(this: List, test: Test): number {
    return this.map((...args) => Boolean(test(...args))).lastIndexOf(true);
  },
  toReversed(this: List): List {
    return [...this].reverse();
  },
  toSorted(this: List, compare?: (a: unknown, b: unknown) => number): List {
    return [...this].sort(compare);
  },
  with(this: List, index: number, value: unknown): List {
    return Object.assign([...this], { [index < 0 ? this.length + index : index]: value });
  },
});

// Before 15.4, Safari takes <dialog> for an unknown element.
if (!("HTMLDialogElement" in globalThis)) {
  supply(HTMLUnknownElement.prototype, {
    showModal(this: HTMLElement): void {
      this.setAttribute("open", "");
      this.style.cssText = "position:fixed;inset:0;z-index:99;display:block;margin:auto;" +
        "height:fit-content;max-height:90vh;overflow:auto;box-shadow:0 0 0 100vmax #0008";
    },
    close(this: HTMLElement): void {
      this.removeAttribute("open");
      this.style.display = "none";
      this.dispatchEvent(new Event("close"));
    },
  });
}
