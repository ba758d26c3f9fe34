/** The views that need Cytoscape, which is too large to load before the first graph is near. */
export { LinePicture } from '$lib/features/reduction';
export { default as GraphCanvas } from '$lib/kit/scene/GraphCanvas.svelte';
