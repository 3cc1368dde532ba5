import { render, type ComponentChildren, type VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import "./styles/base.css";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function Problem({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="problem" role="alert">
      <strong>⚠ </strong>
      {children}
    </p>
  );
}

/** Shows its children, or why they cannot be shown. `what` names them, at the start of a sentence. */
export function Guard({ what, children }: { what: string; children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary() as [unknown, unknown];
  return error ? <Problem>{`${what} cannot be shown. ${messageOf(error)}`}</Problem> : <>{children}</>;
}

/** Shows a page, or why it cannot be shown. */
export function mount(Page: () => VNode): void {
  const page = (
    <div class="page">
      <Guard what="This page">
        <Page />
      </Guard>
    </div>
  );
  document.getElementById("unready")?.remove();
  render(page, document.body.appendChild(document.createElement("div")));
}

/** What `war --html` put in this file. */
export function embeddedData(): unknown {
  try {
    return JSON.parse(document.getElementById("data")?.textContent ?? "");
  } catch (cause) {
    throw new Error("The data in this file is damaged. Export it again.", { cause });
  }
}
