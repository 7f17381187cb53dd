// Gives the viewer an element's attributes, and the settings that its child scripts hold.
import type { Translate } from "../language/translate.js";
import { scriptText, settingOf } from "./scripts.js";
import { viewer } from "./viewer.js";

/** The viewer's memory is shared by all figures. */
export const MOST_TEXT_BYTES = 100_000_000;

export const tooMuchText = (t: Translate): string =>
  t("A figure takes at most {size} MB of text.", { size: MOST_TEXT_BYTES / 1e6 });

/** Sends these settings, present or not. False if they are refused unread. */
export function sendSettings(host: HTMLElement, view: number, names: string[], t: Translate): boolean {
  const values = names.map((name) => settingOf(host, name));
  if (values.some((value) => (value?.length ?? 0) > MOST_TEXT_BYTES)) {
    viewer.fail(view, tooMuchText(t), true);
    return false;
  }
  for (const [index, name] of names.entries()) {
    const value = values[index];
    if (value === undefined) viewer.unset(name);
    else viewer.set(name, value);
  }
  viewer.configure(view);
  for (const name of names) {
    if (host.hasAttribute(name) && scriptText(host, name)) {
      const message = t(
        "A setting has one source, but this has both {name} and a script inside the element. Keep one.",
        { name },
      );
      viewer.fail(view, message, false);
    } else if (host.getAttribute(name) === "[object Object]") {
      viewer.fail(
        view,
        t("{name} was given an object before the element was defined. Import the elements first.", { name }),
        false,
      );
    }
  }
  return true;
}
