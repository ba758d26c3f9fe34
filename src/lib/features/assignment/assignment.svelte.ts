import * as v from 'valibot';
import { HANDOUT_TIES, type HandoutTies } from '$lib/core/assignment/handout';
import { withCorrection, type TypedTurn } from '$lib/core/assignment/transcript/corrections';
import { pack } from '$lib/core/words/formats/packed';
import { dictionaryOf, type Dictionary } from '$lib/core/words/dictionary';
import { Query } from '$lib/kit/query/query.svelte';
import { assignmentTasks } from './tasks';
import { TextSource } from '$lib/kit/import/text-source.svelte';
import { WordChoice } from '$lib/features/words';
import { field, holding, saved } from '$lib/kit/saving/saved';
import { textPiece } from '$lib/kit/saving/text-work';

const EXAMPLE_WORDS = dictionaryOf('bore dare free make tree'.split(' '));
const EXAMPLE = `guesses : 5
current : - - - -
Your guess? a
Sorry, there are no a's

guesses : 4
current : - - - -
Your guess? e
Yes, there is one e

guesses : 4
current : - - - e
Your guess? r
Yes, there is one r

guesses : 4
current : - - r e`;

/** A student's transcript, with the words and the tie rule that it is checked against. */
export class TranscriptCheck {
  readonly words = new WordChoice({ name: 'Example', dictionaries: [pack(EXAMPLE_WORDS)] }, 4);
  ties = $state<HandoutTies>('alphabetical');
  readonly transcript = new TextSource();
  readonly work = textPiece(
    'transcript',
    () => this.transcript.text,
    (text) => (this.transcript.text = text),
    [EXAMPLE],
  );

  readonly query = new Query(assignmentTasks.diagnoseTranscript, () => {
    const { text } = this.transcript;
    return text.trim() ? { list: this.words.list, text, ties: this.ties } : undefined;
  });

  constructor() {
    this.words.choose(this.words.list);
    this.transcript.text = EXAMPLE;
  }

  /** Replaces a turn of the transcript. Null leaves the turn out, and undefined restores it as it was read. */
  correct(number: number, turn?: TypedTurn | null): void {
    const text = withCorrection(this.transcript.text, number, turn);
    this.work.edit(() => (this.transcript.text = text));
  }

  open(name: string, dictionary: Dictionary, ties: HandoutTies, text: string): void {
    this.words.work.showExample(() => this.words.use(name, dictionary));
    this.ties = ties;
    this.work.showExample(() => void this.transcript.take(text));
  }

  readonly saved = saved(this, {
    words: this.words.saved,
    ties: v.picklist(HANDOUT_TIES),
    text: holding(
      field(
        v.string(),
        () => this.transcript.text,
        (text) => (this.transcript.text = text),
      ),
      { transcript: this.work },
    ),
  });
}
