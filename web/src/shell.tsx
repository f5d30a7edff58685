import { render } from "preact";
import type { Command, Details, Frame, Screen } from "../generated/boundary";
import texts from "../generated/texts.json";
import type { Context, OpenMenu } from "./context";
import { Core } from "./core";
import { DoublePress, gameKey, isUnwantedRepeat } from "./keys";
import type { Model } from "./model";
import { MenuView } from "./pages/menu";
import { PageView } from "./pages/page";
import { QuestionView } from "./pages/question";
import { currentState, fail } from "./state";
import { BackButton } from "./system/back";
import { giveFeedback } from "./system/feedback";
import { chooseFile, download } from "./system/files";
import { askForLastingStorage } from "./system/offline";
import { clickForLaterFingers, guardPresses } from "./system/presses";
import { applyTheme } from "./system/theme";
import { Art } from "./table/art";
import { BoardView } from "./table/board";
import { CardsView } from "./table/cards-view";
import { FingerTracker } from "./table/finger";
import { focusedPile, focusTable, keepFocus, watchKeyboardUse } from "./table/focus";

/** A click comes this soon after the touch that causes it. */
const CLICK_MILLIS = 300;

function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** Shows the model's screens, and tells it what the player does. */
export class Shell {
  private readonly cards = new CardsView(byId("cards"));
  private readonly back = new BackButton(() => this.goBack());
  private readonly finger: FingerTracker;
  private core: Core | undefined;
  private art: Art | undefined;
  private details: Details | undefined;
  private menu: OpenMenu | undefined;
  /** The ids of the open pages, the last in front. */
  private pages: string[] = [];
  private touchedAt = Number.NEGATIVE_INFINITY;
  private hasMoved = false;

  /** `regain` gets the saves back, which a phone's file picker takes away by hiding the page. */
  constructor(
    private readonly model: Model,
    private readonly regain: () => Promise<void>,
  ) {
    model.onScreen = (screen, core) => this.show(screen, core);
    this.finger = new FingerTracker(byId("table"), {
      motion: () => model.screen?.motion,
      slider: () => (model.screen?.catchesBack && this.core ? this.detailsOf(this.core).slider : null),
      isOnCard: ({ x, y }) => this.ask((core) => core.engine.isOnCard(x, y)) === true,
      carriesCards: () => model.screen?.board.cards.some((card) => card.lifted) === true,
      send: (input) => {
        this.touchedAt = performance.now();
        this.putOffBoard();
        model.send(input);
      },
      drag: (offset) => {
        this.ask((core) => core.engine.slide(offset.x, offset.y));
        this.cards.drag(offset);
      },
    });
    guardPresses((x, y, count) => this.ask((core) => core.press(x, y, count)) !== false);
    clickForLaterFingers();
    watchKeyboardUse();
    byId("table").addEventListener("contextmenu", (event) => event.preventDefault());
    const doublePress = new DoublePress();
    addEventListener("keydown", (event) => doublePress.isSecondHalf(event) && event.preventDefault(), true);
    document.addEventListener("keydown", (event) => this.press(event));
    document.addEventListener("statechange", () => this.renderDialogs());
  }

  /** The player is leaving. */
  interrupt(): void {
    this.finger.cancel();
    this.menu = undefined;
  }

  /** Makes a call that gives no screen. There is no answer while the core isn't running. */
  private ask<Answer>(question: (core: Core) => Answer): Answer | undefined {
    let answer: Answer | undefined;
    this.model.call((core) => {
      answer = question(core);
      return undefined;
    });
    return answer;
  }

  private show(screen: Screen, core: Core): void {
    if (core !== this.core) this.cards.table.forget();
    if (core !== this.core || this.art?.edition !== screen.art || this.art.density !== devicePixelRatio) {
      this.art = new Art(screen.art, devicePixelRatio, (index) => core.drawing(index));
    }
    this.core = core;
    this.details = undefined;
    applyTheme(screen);
    this.cards.show(screen.board, screen.motion, this.art);
    this.renderBoard();
    this.renderDialogs();
    giveFeedback(screen);
    if (!this.hasMoved && screen.board.origin === null && screen.board.cards.some((card) => card.travels)) {
      this.hasMoved = true;
      askForLastingStorage();
    }
  }

  /** After a touch the cards get the next frame to themselves. Captions, buttons and stops follow in the one after. */
  private putOffBoard(): void {
    const board = byId("board");
    if (board.hasAttribute("aria-busy")) return;
    board.setAttribute("aria-busy", "true");
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        board.removeAttribute("aria-busy");
        this.ask(() => this.renderBoard());
      }),
    );
  }

  private renderBoard(): void {
    const [{ screen }, board] = [this.model, byId("board")];
    if (!screen || !this.art || !this.core || board.hasAttribute("aria-busy") || currentState() === "failed") return;
    render(<BoardView board={screen.board} context={this.context(screen, this.art, this.core)} />, board);
    keepFocus();
  }

  private renderDialogs(): void {
    const { screen } = this.model;
    // A dialog would lie over the message that says why there is no game.
    if (!screen || !this.art || !this.core || currentState() !== "playing") {
      render(null, byId("dialogs"));
      return;
    }
    const { page, question } = screen;
    const context = this.context(screen, this.art, this.core);
    const offer = this.menuOffer(screen);
    if (!offer?.commands.length) this.menu = undefined;
    render(
      <>
        {this.menu && offer && <MenuView menu={this.menu} {...offer} context={context} />}
        {page && <PageView page={page} context={context} />}
        {question && <QuestionView key={question.title} question={question} context={context} />}
      </>,
      byId("dialogs"),
    );
    keepFocus();
    const below = page?.back ? this.pages : [];
    this.pages = page ? [...below.slice(0, below.includes(page.id) ? below.indexOf(page.id) : undefined), page.id] : [];
    // That is a spread pile, a chosen card, the calendar or a review.
    const isOpenOnTable = screen.catchesBack && !page && !question;
    this.back.follow(this.pages.length + [question, isOpenOnTable, this.menu].filter(Boolean).length);
  }

  /** What the open menu has on this screen, and the frame of the button or the stop that it stands beside. */
  private menuOffer({ board, page, question }: Screen): { commands: Command[]; anchor: Frame } | undefined {
    const owner = page || question ? undefined : this.menu?.owner;
    const control = board.controls.find((control) => control.command.action === owner);
    if (control) return { commands: control.menu, anchor: control.panel.frame };
    const stop = board.stops.find((stop) => stop.id === owner);
    return stop && { commands: stop.commands, anchor: stop.frame };
  }

  private detailsOf(core: Core): Details {
    this.details ??= core.details();
    return this.details;
  }

  private context(screen: Screen, art: Art, core: Core): Context {
    const details = (): Details => this.detailsOf(core);
    return {
      art,
      // Not before a view asks, so that a touch doesn't wait for it.
      get details() {
        return details();
      },
      texts: screen.language === "da" ? texts.da : texts.en,
      send: (input) => this.model.send(input),
      act: (action) => this.act(action),
      openMenu: (menu) => {
        this.menu = menu;
        this.renderDialogs();
      },
      wasJustTouched: () => this.finger.isDown || performance.now() - this.touchedAt < CLICK_MILLIS,
    };
  }

  private act(action: string): void {
    this.menu = undefined;
    this.model.call((core) => {
      const screen = core.send({ kind: "act", action });
      const name = core.engine.takeExportRequest();
      if (name !== undefined) download(name, core.engine.exportFile());
      if (core.engine.takeImportRequest()) chooseFile(Core.importReadLimit, (file) => this.importFile(file));
      return screen;
    });
  }

  private importFile(file: Uint8Array | undefined): void {
    this.regain().then(() => this.model.call((core) => core.importFile(file)), fail);
  }

  private goBack(): void {
    if (this.menu) {
      this.menu = undefined;
      this.renderDialogs();
    } else if (this.model.screen?.catchesBack) {
      this.model.send({ kind: "back" });
    }
  }

  private press(event: KeyboardEvent): void {
    const { screen } = this.model;
    this.touchedAt = Number.NEGATIVE_INFINITY;
    if (!screen || event.defaultPrevented || event.isComposing || currentState() !== "playing") return;
    const key = gameKey(event, screen);
    if (isUnwantedRepeat(event)) {
      // It is only kept from the browser.
    } else if (event.key === "Escape") {
      if (this.menu) this.goBack();
      else this.model.send({ kind: "back" });
    } else if (screen.page || screen.question || this.menu) {
      return;
    } else if (key !== undefined) {
      this.model.call((core) => core.key(key, event.shiftKey, event.repeat, focusedPile()));
    } else if (event.key.startsWith("Arrow") && !event.altKey && !event.metaKey) {
      focusTable();
    } else {
      return;
    }
    event.preventDefault();
  }
}
