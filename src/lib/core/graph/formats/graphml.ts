/** GraphML, with the labels and positions of yEd, Gephi and NetworkX. */
import type { Point } from '../../figure/geometry.ts';
import { edgesOf } from '../graph.ts';
import { tidyLabel, type ParsedGraph, type PlacedGraph } from './builder.ts';
import { drawnByYed } from './entities.ts';
import { childrenNamed, descendants, localName, readXmlGraph, rootOf, type XmlElement } from './xml.ts';

/** `keys` gives the name of each kind of data by its id. */
function appearance(node: XmlElement, keys: Map<string, string>): { label?: string; position: Point } {
  const data = childrenNamed(node, 'data');
  const graphics = data.flatMap((element) => descendants(element));
  const value = (name: string) =>
    data.find(({ attributes: { key } }) => (keys.get(key) ?? key) === name)?.text;
  const drawn = graphics
    .filter((element) => ['NodeLabel', 'Label'].includes(localName(element)))
    .map((element) => element.attributes.Text ?? element.text);
  const plain = value('label');
  const label = [
    ...drawn.map((text) => (text === plain ? text : drawnByYed(text))),
    plain,
    value('name'),
  ].find((text) => text?.trim());
  const box = graphics.find((element) => ['Geometry', 'RectD'].includes(localName(element)))?.attributes;
  // yEd gives a box with y pointing down. Gephi and NetworkX give a centre with y pointing up.
  const position = box
    ? {
        x: Number(box.x ?? box.X) + Number(box.width ?? box.Width ?? 0) / 2,
        y: Number(box.y ?? box.Y) + Number(box.height ?? box.Height ?? 0) / 2,
      }
    : { x: parseFloat(value('x') ?? ''), y: -parseFloat(value('y') ?? '') };
  return { label, position };
}

export function parseGraphml(text: string): ParsedGraph[] {
  const root = rootOf(text, 'GraphML');
  const keys = new Map(
    childrenNamed(root, 'key').map(({ attributes }) => [
      attributes.id,
      attributes['attr.name']?.toLowerCase(),
    ]),
  );
  return childrenNamed(root, 'graph').map((graph) =>
    readXmlGraph(graph, text, {
      appearance: (node) => appearance(node, keys),
      isGroup: (node) => childrenNamed(node, 'graph').length > 0,
      isDirected: ({ attributes: { directed } }) =>
        directed ? directed === 'true' : graph.attributes.edgedefault === 'directed',
    }),
  );
}

const YED_DIAMETER = 40;

/** Labels and positions are written twice: as plain data for Gephi and NetworkX, and as graphics for yEd. */
export function formatGraphml({ graph, positions }: PlacedGraph): string {
  const nodes = graph.labels.flatMap((label, v) => {
    const text = tidyLabel(label).replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    const at = positions?.[v];
    const geometry = at
      ? `<y:Geometry x="${at.x - YED_DIAMETER / 2}" y="${at.y - YED_DIAMETER / 2}" width="${YED_DIAMETER}" height="${YED_DIAMETER}"/>`
      : '';
    return [
      `    <node id="n${v}">`,
      // NetworkX keeps the last x and y that it meets, so the graphics must come first.
      `      <data key="yed"><y:ShapeNode>${geometry}<y:NodeLabel>${text}</y:NodeLabel><y:Shape type="ellipse"/></y:ShapeNode></data>`,
      `      <data key="label">${text}</data>`,
      ...(at ? [`      <data key="x">${at.x}</data><data key="y">${-at.y}</data>`] : []),
      '    </node>',
    ];
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">',
    '  <key id="label" for="node" attr.name="label" attr.type="string"/>',
    ...(positions ? ['x', 'y'] : []).map(
      (axis) => `  <key id="${axis}" for="node" attr.name="${axis}" attr.type="double"/>`,
    ),
    '  <key id="yed" for="node" yfiles.type="nodegraphics"/>',
    '  <graph edgedefault="undirected">',
    ...nodes,
    ...edgesOf(graph).map(([u, v]) => `    <edge source="n${u}" target="n${v}"/>`),
    '  </graph>',
    '</graphml>\n',
  ].join('\n');
}
