import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { OpenPanel, type Panel } from "../context.ts";

type Props = { panel: Panel; class?: string; "aria-label"?: string; children: string };

export function PanelButton({ panel, ...attributes }: Props): VNode {
  const open = useContext(OpenPanel);
  return <button type="button" onClick={() => open(panel)} {...attributes} />;
}
