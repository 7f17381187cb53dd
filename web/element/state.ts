// What src/ui/twin.cpp says about a figure.
import type { Request } from "../generated/solver.js";
import type { EventType, Icon, Place, Widget } from "../generated/viewer.js";
import type { Translate } from "../language/translate.js";

export interface Control {
  id: string;
  label: string;
  /** Shown in place of the label. A slider's is a fraction, and a field's is its placeholder. */
  caption: string;
  widget: Widget;
  place: Place;
  icon: Icon;
  enabled: boolean;
  on: boolean;
  /** For a field: the setting that it edits, what that does, and its keywords with their titles. */
  setting?: string;
  help?: string;
  options?: [value: string, title: string][];
  /** Left, top, width and height, if it is on the canvas. */
  box?: [number, number, number, number];
}

/** Steps are decimal digits, since they may pass 2^53. */
export interface State {
  /** Goes up with every change of settings or of work. */
  revision: number;
  preset: number;
  /** The reader has made something. */
  hasWork: boolean;
  ready: boolean;
  playing: boolean;
  speed: number;
  step: string;
  length: string;
  first: string;
  last: string;
  /** The verdict may be seen at this step. */
  told: boolean;
  headline: string;
  doubts: string[];
  narration: string;
  aside: string;
  /** The part of the narration that answers the last action, if any. */
  notice: string;
  remarks: string[];
  position: string;
  /** Lines of the editor, from 1, each with its CodeLine::Mark. */
  marks: [line: number, mark: number][];
  /** What the keyboard's cursor is on. */
  cursor: string;
  /** The CSS cursor. */
  pointer: string;
  error?: string;
  dark: boolean;
  colours: Record<string, string>;
  controls: Control[];
}

export interface About {
  title: string;
  presets: string[];
  gallery: Omit<Example, "picture">[];
}

/** A preset, as a gallery shows it. */
export interface Example {
  index: number;
  title: string;
  /** What it teaches. */
  group: string;
  line: string;
  /** A small SVG picture, which is drawn when it is asked for. */
  picture(): string;
}

export interface FigureEvent {
  type: EventType;
  name: string;
  text: string;
}

export interface Errand {
  id: number;
  kind: Request;
  address: number;
  size: number;
}

export interface News {
  events: FigureEvent[];
  errands: Errand[];
}

/** What a page gives a figure in place of its attributes. The link opens after the saved text. */
export interface Opening {
  saved?: string;
  link?: string;
  /** The link that `saved` has in it, where that is known. */
  itsLink?: string;
}

/** What the page's keys, pointers and other figures may do to a figure. */
export interface Driven {
  readonly host: HTMLElement;
  readonly view: number;
  readonly state: State;
  seek(step: string): void;
  play(on: boolean): void;
  /** Changes the figure, and brings `state` up to date at once. */
  tell(action: () => void): void;
  requestFrame(): void;
}

/** A form field that shows a control. */
export interface Field {
  element: HTMLElement;
  update(control: Control, state: State): void;
}

/** What the twin and the sheets may do to their figure. */
export interface Controller {
  use(id: string, value?: string): void;
  /** The same for a file's text, which is taken in slices. */
  giveFile(id: string, text: string): Promise<void>;
  /** What a setting's field shows, or so many bytes of it. */
  setting(name: string, bytes?: number): string;
  /** Tells the reader of a mistake that changes nothing. */
  refuse(message: string): void;
  t: Translate;
}
