// Shortest paths over a random map, then text processing on the result.
var seed = 7;
function random(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

function Queue() { this.items = []; }
Queue.prototype.add = function (item) {
  var items = this.items, i = items.length;
  for (; i > 0 && items[(i - 1) >> 1].cost > item.cost; i = (i - 1) >> 1) {
    items[i] = items[(i - 1) >> 1];
  }
  items[i] = item;
};
Queue.prototype.take = function () {
  var items = this.items, first = items[0], last = items.pop(), i = 0, child;
  while ((child = 2 * i + 1) < items.length) {
    if (child + 1 < items.length && items[child + 1].cost < items[child].cost) child++;
    if (items[child].cost >= last.cost) break;
    items[i] = items[child];
    i = child;
  }
  if (items.length) items[i] = last;
  return first;
};

var towns = [];
for (var i = 0; i < 600; i++) {
  towns.push([1, 2, 3, 4].map(function () { return { to: random(600), length: 1 + random(90) }; }));
}

function costsFrom(start) {
  var costs = {}, queue = new Queue();
  queue.add({ town: start, cost: 0 });
  while (queue.items.length) {
    var next = queue.take();
    if (next.town in costs) continue;
    costs[next.town] = next.cost;
    towns[next.town].forEach(function (road) {
      queue.add({ town: road.to, cost: next.cost + road.length });
    });
  }
  return costs;
}

var summary = [0, 1, 2].map(function (start) {
  var costs = costsFrom(start), keys = Object.keys(costs);
  var total = keys.reduce(function (sum, key) { return sum + costs[key]; }, 0);
  return { start: start, reached: keys.length, mean: total / keys.length };
});
var text = JSON.stringify(summary);
print(text.replace(/"(\w+)":/g, function (all, name) { return name.toUpperCase() + "="; }));
print(JSON.parse(text).map(function (row) { return Math.sqrt(row.mean).toFixed(6); }).sort());
try {
  costsFrom(600);
} catch (error) {
  print(error.name);
}
var names = new java.util.TreeSet();
"the map has six hundred towns".split(" ").forEach(function (word) { names.add(word); });
print(names, new java.lang.Runnable({ run: function () {} }) instanceof java.lang.Runnable);
