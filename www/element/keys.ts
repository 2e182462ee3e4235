/** What a key press in the grid means. */

export type KeyAction =
  { digit: number } | { move: number } | "blank" | "skip" | "back" | "erase" | "mode" | "undo" | "redo";

const NAMED: Partial<Record<string, KeyAction>> = {
  ".": "blank",
  "。": "blank",
  " ": "skip",
  Backspace: "back",
  Delete: "erase",
  Enter: "mode",
};

export function keyAction(event: KeyboardEvent, cell: number): KeyAction | undefined {
  // Full-width digits fold to plain ones.
  const key = event.key.normalize("NFKC");
  const isCommand = event.ctrlKey || event.metaKey;
  const target = destination(key, cell, isCommand);
  if (event.altKey) return undefined;
  if (target !== undefined) return { move: target };
  // Other alphabets have no Z, so their shortcuts go by the key's place.
  const letter = /^[a-z]$/i.test(key) ? key : event.code.replace("Key", "");
  if (isCommand) return ({ z: event.shiftKey ? "redo" : "undo", y: "redo" } as const)[letter.toLowerCase()];
  // An input method hides the character, and a French keyboard has `é` on its 2. The key's place still tells.
  const digit = /^\d$/.test(key) ? key : NAMED[key] ? undefined : /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const isNavigation = key.length > 1 && !["Process", "Dead", "Unidentified"].includes(key);
  if (digit && !isNavigation) return digit === "0" ? "blank" : { digit: Number(digit) };
  return NAMED[key === "Process" ? ({ Period: ".", Space: " " }[event.code] ?? "") : key];
}

function destination(key: string, cell: number, isCommand: boolean): number | undefined {
  const column = cell % 9;
  return {
    ArrowLeft: Math.max(cell - 1, 0),
    ArrowRight: Math.min(cell + 1, 80),
    ArrowUp: cell < 9 ? cell : cell - 9,
    ArrowDown: cell > 71 ? cell : cell + 9,
    Home: isCommand ? 0 : cell - column,
    End: isCommand ? 80 : cell - column + 8,
    PageUp: column,
    PageDown: 72 + column,
  }[key];
}
