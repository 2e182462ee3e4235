import { html, nothing } from "lit";
import { type Key, phrase } from "../../messages/index.js";
import { button } from "../../ui/buttons.js";
import { actions, type Host, type MakePanel, type Panel } from "../panel.js";

/** Says how far a job has come, in words and, if that is known, as a share of the whole. */
type Report = (text: string, share?: number) => void;

/** Shows a job's progress, with Cancel, and then opens the panel that it returns. The job heeds `host.signal`. */
export function busy(host: Host, title: Key, job: (report: Report) => Promise<MakePanel | undefined>): Panel {
  const { say } = host.language;
  let progress: Parameters<Report> = [""];
  const report: Report = (...latest) => {
    progress = latest;
    host.update();
  };
  const finish = (next: MakePanel | undefined) => {
    if (host.signal.aborted) return;
    if (next) host.open(next);
    else host.close();
  };
  job(report).then(finish, host.fail);
  return {
    title: () => phrase(title),
    render:
      () => html`<div class="reading"><progress aria-label=${say("action.progress")} value=${progress[1] ?? nothing}></progress>
      <p>${progress[0]}</p></div>${actions(button(say("action.cancel"), host.close))}`,
  };
}
