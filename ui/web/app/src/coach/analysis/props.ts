import type { GameInfo } from '../../generated/protocol';

/** An analysis page keeps its whole position in its address, so that every position has a link. */
export interface AnalysisProps {
  info: GameInfo;
  query: URLSearchParams;
}
