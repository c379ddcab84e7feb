const byId = (id) => document.getElementById(id);
const { kinds, gold, ratings } = JSON.parse(byId("data").textContent);

verbSection(byId("prepositional"), kinds.prepositional, "selection", 1);
verbSection(byId("phrasal"), kinds.phrasal, "transparency", 10);
if (gold) precisionCurves(byId("curves"), gold.curves);
if (ratings) {
  const points = ratings.points.map((row) => ({ name: `${row.verb} ${row.particle}`, x: row.mean_rating, y: row.score }));
  scatter(byId("rated"), points, linearAxis, "mean rating");
}
