import type { ComponentChildren, VNode } from "preact";
import type { Request } from "../../../src/protocol/requests.ts";
import { useTable } from "../context.ts";

type Props = {
  request: Request;
  primary?: boolean;
  after?: () => void;
  children: ComponentChildren;
};

/** A button that sends one request to the host. */
export function Ask({ request, primary, after, children }: Props): VNode {
  const { client } = useTable();
  return (
    <button
      type="button"
      class={primary ? "primary" : ""}
      onClick={() => client.request(request).then(after)}
    >
      {children}
    </button>
  );
}
