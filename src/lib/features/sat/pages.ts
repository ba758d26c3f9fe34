import { BackToText } from '$lib/features/hitting-set';
import { reductionPages } from '$lib/features/reduction';
import EncodeStage from './EncodeStage.svelte';
import FormulaStage from './FormulaStage.svelte';
import MirrorStage from './MirrorStage.svelte';
import ProofStage from './ProofStage.svelte';
import { SatStages } from './stages.svelte';

export default reductionPages<SatStages>({
  savedAs: 'sat',
  makeState: () => new SatStages(),
  editorTab: { name: 'Formula', purpose: 'write its clauses' },
  views: [FormulaStage, EncodeStage, MirrorStage, ProofStage],
  NotReady: BackToText,
});
