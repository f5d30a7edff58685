import type { CardLayer, Motion } from "../../generated/boundary";
import { CardMotion, isSameFrame, type Offset, type Pose } from "./card-motion";

export interface CardState {
  readonly motion: CardMotion;
  pose: Pose;
  isDrawn: boolean;
}

/** The cards as they are drawn, chasing the latest layer. It never calls the core. */
export class CardTable {
  /** The key is the card's id. */
  cards = new Map<number, CardState>();
  /** Whether another frame is needed. */
  isMoving = false;
  private deal: number | undefined;
  private offset: Offset = { x: 0, y: 0 };
  private settled = 0;

  show(layer: CardLayer, motion: Motion, now: number): void {
    const known = layer.deal === this.deal ? this.cards : undefined;
    this.cards = new Map();
    this.deal = layer.deal;
    for (const card of layer.cards) {
      const state = known?.get(card.id);
      const before = state?.motion.latest.sprite;
      // A layer that moves nothing, such as the clock's, must not ask for frames.
      if (!before || !isSameFrame(before.frame, card.sprite.frame) || before.drawing !== card.sprite.drawing) {
        this.settled = Math.max(this.settled, now + layer.settleMillis);
      }
      state?.motion.aim(card, motion, this.offset, now);
      const moving = state?.motion ?? new CardMotion(card, layer, motion, now);
      this.cards.set(card.id, state ?? { motion: moving, pose: moving.pose(now, this.offset), isDrawn: !card.covered });
    }
    this.advance(now);
  }

  /** Has the next layer's cards made anew, as when they come from another core. */
  forget(): void {
    this.deal = undefined;
  }

  drag(offset: Offset): void {
    this.offset = offset;
  }

  advance(now: number): void {
    this.isMoving = now < this.settled;
    for (const state of this.cards.values()) {
      state.motion.advance(now);
      state.pose = state.motion.pose(now, this.offset);
      this.isMoving ||= state.motion.isMoving(now);
    }
    for (const state of this.cards.values()) {
      // A covered card that shows stays until the cards that will hide it have landed.
      state.isDrawn = !state.motion.latest.covered || state.motion.isMoving(now) || (state.isDrawn && this.isMoving);
    }
  }
}
