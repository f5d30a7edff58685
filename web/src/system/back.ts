/** Keeps one entry in the browser's history for each thing that is open, so that Back closes them one by one. */
export class BackButton {
  private wanted = 0;
  private isTravelling = false;

  /** `close` closes whatever is in front, and has `follow` called. */
  constructor(close: () => void) {
    addEventListener("popstate", () => {
      const isPlayers = !this.isTravelling;
      this.isTravelling = false;
      // A link that is opened in this tab comes as an entry with no state.
      for (let open = this.wanted; isPlayers && open > this.depth(); open--) close();
      this.follow(this.wanted);
    });
  }

  follow(open: number): void {
    this.wanted = open;
    if (this.isTravelling) return;
    for (let depth = this.depth() + 1; depth <= open; depth++) history.pushState({ depth }, "");
    // After a reload, and in a duplicated tab, the entries may be gone.
    if (this.depth() > open && history.length > this.depth() - open) {
      this.isTravelling = true;
      history.go(open - this.depth());
    }
  }

  private depth(): number {
    return Number(history.state?.depth) || 0;
  }
}
