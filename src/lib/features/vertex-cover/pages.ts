import { vertexCover } from '$lib/core/reductions/vertex-cover/reduction';
import { graphPages } from '$lib/features/graph-problem';
import EncodeStage from './EncodeStage.svelte';

export default graphPages(vertexCover, EncodeStage);
