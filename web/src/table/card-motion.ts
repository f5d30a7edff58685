// One card's way to where it belongs, as a function of time. docs/shells.md has the contract.

import type { BoardCard, CardLayer, Frame, Motion, Sprite } from "../../generated/boundary";

export interface Offset {
  x: number;
  y: number;
}

/** How a card looks at one moment. */
export interface Pose {
  sprite: Sprite;
  /** The share of its width that shows: less than 1 while it turns over. */
  breadth: number;
  z: number;
  /** It is above everything at rest. */
  isAloft: boolean;
}

interface Span {
  start: number;
  millis: number;
}

/** A goal that the card sets out for at `start`. */
interface Departure {
  card: BoardCard;
  start: number;
  travels: boolean;
  motion: Motion;
}

const OVER: Span = { start: 0, millis: 0 };
const SWINGS = 3;
const LEAST_BREADTH = 0.01;

function progress({ start, millis }: Span, now: number): number {
  return now >= start + millis ? 1 : Math.max(now - start, 0) / Math.max(millis, 1);
}

function moved(frame: Frame, by: Offset): Frame {
  return { ...frame, x: frame.x + by.x, y: frame.y + by.y };
}

export function isSameFrame(a: Frame, b: Frame): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export class CardMotion {
  private readonly back: number;
  private goal: BoardCard;
  private departure: Departure | undefined;
  /** Where the glide began, and the face that the turn began with. */
  private from: Frame;
  private oldFace: Sprite;
  private glide = OVER;
  private turn = OVER;
  private shake = OVER;
  private shakeDistance = 0;
  private travels = false;
  /** It was let go, and stays in the air until it departs. */
  private hovers = false;

  constructor(card: BoardCard, { origin, back }: CardLayer, motion: Motion, now: number) {
    const sprite = origin ? { frame: origin, drawing: back, overlay: null } : card.sprite;
    this.back = back;
    this.goal = { ...card, sprite };
    this.from = sprite.frame;
    this.oldFace = sprite;
    if (origin) this.depart(card, true, motion, now);
  }

  get latest(): BoardCard {
    return this.departure?.card ?? this.goal;
  }

  /** `drag` is how far the finger has carried the lifted cards. */
  aim(card: BoardCard, motion: Motion, drag: Offset, now: number): void {
    this.advance(now);
    const before = this.latest;
    if (card.shake !== before.shake && card.shake !== 0) {
      this.shake = { start: now, millis: motion.shakeMillis };
      this.shakeDistance = motion.shakeDistance;
    }
    const isLetGo = before.lifted && !card.lifted;
    if (isLetGo) {
      this.goal = { ...this.goal, sprite: { ...this.goal.sprite, frame: moved(this.frame(now), drag) } };
      this.glide = OVER;
      this.hovers = true;
    }
    const isChanged =
      !isSameFrame(card.sprite.frame, before.sprite.frame) || card.sprite.drawing !== before.sprite.drawing;
    if (isLetGo || isChanged || (card.lifted && this.departure)) {
      this.depart(card, card.travels || this.isAloft(now), motion, now);
    } else if (this.departure) {
      this.departure.card = card;
    } else {
      this.goal = card;
    }
  }

  advance(now: number): void {
    if (!this.departure || this.departure.start > now) return;
    const { card, start, travels, motion } = this.departure;
    this.from = this.frame(start);
    this.glide = { start, millis: motion.glideMillis };
    if ((card.sprite.drawing === this.back) !== (this.goal.sprite.drawing === this.back)) {
      this.oldFace = this.face(start);
      this.turn = { start, millis: motion.turnMillis };
    }
    this.goal = card;
    this.travels = travels;
    this.hovers = false;
    this.departure = undefined;
  }

  pose(now: number, drag: Offset): Pose {
    const carried = this.latest.lifted ? drag : { x: 0, y: 0 };
    const shaken = progress(this.shake, now);
    const swing = shaken < 1 ? this.shakeDistance * Math.sin(SWINGS * 2 * Math.PI * shaken) : 0;
    return {
      sprite: { ...this.face(now), frame: moved(this.frame(now), { x: carried.x + swing, y: carried.y }) },
      breadth: Math.max(Math.abs(Math.cos(Math.PI * progress(this.turn, now))), LEAST_BREADTH),
      z: this.goal.z,
      isAloft: this.isAloft(now),
    };
  }

  isMoving(now: number): boolean {
    return this.departure !== undefined || [this.glide, this.turn, this.shake].some((span) => progress(span, now) < 1);
  }

  private depart(card: BoardCard, travels: boolean, motion: Motion, now: number): void {
    // A card in the hand doesn't wait.
    this.departure = { card, start: now + (card.lifted ? 0 : card.delayMillis), travels, motion };
    this.advance(now);
  }

  private isAloft(now: number): boolean {
    return this.latest.lifted || this.hovers || (this.travels && progress(this.glide, now) < 1);
  }

  private frame(now: number): Frame {
    const from = this.from;
    const to = this.goal.sprite.frame;
    const left = (1 - progress(this.glide, now)) ** 3;
    const blend = (side: keyof Frame): number => to[side] + (from[side] - to[side]) * left;
    return { x: blend("x"), y: blend("y"), width: blend("width"), height: blend("height") };
  }

  private face(now: number): Sprite {
    return progress(this.turn, now) < 0.5 ? this.oldFace : this.goal.sprite;
  }
}
