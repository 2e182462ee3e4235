/** Pastes, drops and chosen files, for the element and for the page around it. */

const ADDRESS = /^(https?|file|data|blob):\S+\s*$/;

const isField = (target: EventTarget | null | undefined): boolean =>
  target instanceof Element && target.matches("textarea, input:not([type=file])");

/**
 * Hands `open` whatever is pasted or dropped on `root` and that `isOurs` accepts, until `signal` aborts. Text
 * for a text field is left to that field. Of several files it gets the first.
 */
export function onArrival(
  root: EventTarget,
  isOurs: (event: Event) => boolean,
  open: (source: string | File, otherFiles: number) => void,
  signal?: AbortSignal,
): void {
  const take = (event: Event, data: DataTransfer | null) => {
    if (event.defaultPrevented || !isOurs(event)) return;
    const text = data?.getData("text/plain");
    // A spreadsheet copies a picture of its cells beside their text, and a file may come with its name or address.
    const file = data?.files[0];
    const prefersText = event.type === "paste" && text !== file?.name && !(file && ADDRESS.test(text ?? ""));
    const source = prefersText ? text || file : (file ?? text);
    if (!source || (source === text && isField(event.composedPath()[0]))) return;
    event.preventDefault();
    open(source, source === file ? (data?.files.length ?? 1) - 1 : 0);
  };
  const options = { capture: true, signal };
  root.addEventListener("paste", (event) => take(event, (event as ClipboardEvent).clipboardData), options);
  root.addEventListener("drop", (event) => take(event, (event as DragEvent).dataTransfer), options);
  root.addEventListener("dragover", (event) => isOurs(event) && event.preventDefault(), options);
}

/** For a file input's `change`. */
export const onFile =
  (take: (file: File) => void) =>
  (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) take(input.files[0]);
    // So that the same file can be picked again.
    input.value = "";
  };
