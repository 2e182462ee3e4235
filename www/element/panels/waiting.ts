import { verdictOf } from "../context.js";
import type { MakePanel } from "../panel.js";
import { busy } from "./busy.js";

/** For help that needs the verdict. If that has yet to come, it says so and can be cancelled. */
export const afterVerdict =
  (make: MakePanel): MakePanel =>
  (host) => {
    const { judge, opener, referee, store } = host;
    if (judge.checked && !opener.reading && !store.model.shape.isProvisional) return make(host);
    return busy(host, "status.checking", async () => {
      await verdictOf(host);
      await referee.shaping;
      return make;
    });
  };
