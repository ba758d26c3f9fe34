import { restoreWhole } from '$lib/kit/saving/saved';
import { Lecture } from '../lecture.svelte';
import type { DeckSlide } from '../slide.svelte';
import type { Choices, LectureState, Report, Request } from './messages';

const choicesIn = ({ route, ticks, typesGuesses }: Choices): Choices => ({ route, ticks, typesGuesses });
const withoutPlace = (state: LectureState) => JSON.stringify({ ...state, slide: '', step: 0 });

/** The notes' copy of the lecture, which follows the one on the projector. */
export class Follower extends Lecture {
  /** Undefined until the slides have answered. */
  report = $state.raw<Report>();

  constructor(readonly ask: (request: Request) => void) {
    super('');
  }

  follow(report: Report): void {
    const { state } = report;
    // Most reports are of a step alone, for which nothing need be solved again.
    if (this.report && withoutPlace(state) === withoutPlace(this.report.state))
      this.showStep(state.slide, state.step);
    else restoreWhole(this.saved, state);
    this.report = report;
  }

  override go({ id }: DeckSlide): void {
    this.ask({ type: 'go', slide: id });
  }

  /** Passes on what the speaker has chosen in this window. Call in an effect. */
  sendChoices(): void {
    const choices = choicesIn(this.saved.save());
    if (this.report && JSON.stringify(choices) !== JSON.stringify(choicesIn(this.report.state)))
      this.ask({ type: 'choose', choices });
  }
}
