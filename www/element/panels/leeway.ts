/** One switch shows a setter the possible digits or what could go, since each change may turn the one into the other. */

import type { Key } from "../../messages/index.js";
import type { Context } from "../context.js";

export function leewayLabel({ judge, assessor, store }: Context): Key {
  const isProper = judge.checked?.verdict === "unique";
  if (assessor.wantsLeewayIn(store.model)) return isProper ? "menu.hideSpare" : "menu.hidePossible";
  return isProper ? "menu.showSpare" : "menu.showPossible";
}

export function switchLeeway({ assessor, store }: Context): void {
  assessor.wantsLeeway = !assessor.wantsLeewayIn(store.model);
  store.tell(undefined);
  store.dispatch({ type: "tab", tab: "clues" });
}
