import { reductionPages } from '$lib/features/reduction';
import BackToText from './BackToText.svelte';
import SetEncodeStage from './SetEncodeStage.svelte';
import SetMirrorStage from './SetMirrorStage.svelte';
import SetProofStage from './SetProofStage.svelte';
import SetsStage from './SetsStage.svelte';
import { HittingSetStages } from './stages.svelte';

export default reductionPages<HittingSetStages>({
  savedAs: 'hitting-set',
  makeState: () => new HittingSetStages(),
  editorTab: { name: 'Sets', purpose: 'write them down' },
  views: [SetsStage, SetEncodeStage, SetMirrorStage, SetProofStage],
  NotReady: BackToText,
});
