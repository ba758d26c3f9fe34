import type { Scene } from '../figure/scene.ts';
import type { Remark, Grade } from './problem.ts';

/** Marks the vertices and edges that a remark mentions: as faults if the remark is a grade, and otherwise as hints. */
export function pointedAt({ vertices, links }: Scene, remark?: Remark | Grade): Scene {
  const isFault = remark !== undefined && 'isRight' in remark;
  return {
    vertices: vertices.map((vertex) => {
      if (!remark?.vertices?.includes(vertex.vertex)) return vertex;
      const description = [vertex.description, isFault ? 'at fault' : 'hinted'].filter(Boolean).join(', ');
      // A vertex that has a role keeps its style. Otherwise a chosen vertex would seem to have left the set.
      const role = vertex.role ?? (isFault ? 'faulty' : undefined);
      return { ...vertex, role, description, badge: isFault ? '!' : 'hint' };
    }),
    links: links.map((link) =>
      remark?.edges?.some((edge) => `${edge}` === `${link.ends}`)
        ? { ...link, role: isFault ? 'faulty' : 'path' }
        : link,
    ),
  };
}
