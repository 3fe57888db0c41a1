// Node 20 lacks `Map.groupBy`.
export { group as groupBy } from 'd3-array';
