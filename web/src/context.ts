import type { Input } from "../generated/boundary";
import type texts from "../generated/texts.json";
import type { Art } from "./table/art";

export type Texts = (typeof texts)["en"];

/** A menu of a button or of a stop. Its commands and its place are looked up in each snapshot, so that they never grow old. */
export interface OpenMenu {
  /** The button's action, or the stop's id. */
  owner: string;
  label: string;
}

/** What every view may use. */
export interface Context {
  art: Art;
  texts: Texts;
  send(input: Input): void;
  act(action: string): void;
  openMenu(menu: OpenMenu | undefined): void;
  /** Whether a click comes of a touch that the core has had already. */
  wasJustTouched(): boolean;
}
