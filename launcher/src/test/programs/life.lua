-- The game of life on a torus, driven by a coroutine, then metatables and string patterns.
local size = 24

local function grid(cell)
  local rows = {}
  for y = 1, size do
    rows[y] = {}
    for x = 1, size do rows[y][x] = cell(x, y) end
  end
  return rows
end

local function step(world)
  return grid(function(x, y)
    local near = -world[y][x]
    for dy = -2, 0 do
      for dx = -2, 0 do near = near + world[(y + dy) % size + 1][(x + dx) % size + 1] end
    end
    return (near == 3 or near == 2 and world[y][x] == 1) and 1 or 0
  end)
end

local generations = coroutine.wrap(function()
  local world = grid(function(x, y) return (x * x * 7 + y * 13 + x * y) % 5 < 2 and 1 or 0 end)
  for number = 1, 30 do
    world = step(world)
    coroutine.yield(number, world)
  end
end)

for number, world in generations do
  if number % 15 == 0 then
    for _, row in ipairs(world) do print((table.concat(row):gsub(".", { ["0"] = ".", ["1"] = "#" }))) end
    print(string.format("generation %d", number))
  end
end

local Vector = {}
local function vector(x, y) return setmetatable({ x = x, y = y }, Vector) end
Vector.__add = function(a, b) return vector(a.x + b.x, a.y + b.y) end
Vector.__lt = function(a, b) return a.x * a.x + a.y * a.y < b.x * b.x + b.y * b.y end
Vector.__tostring = function(a) return "(" .. a.x .. ", " .. a.y .. ")" end

local points = {}
for x, y in ("3,4 -1,2 10,0.5 0,0"):gmatch("(%S+),(%S+)") do
  points[#points + 1] = vector(tonumber(x), tonumber(y))
end
table.sort(points)
print(tostring(points[2] + points[4]), pcall(error, "refused", 0))
print(load("return 2 ^ 10, math.floor(math.sqrt(1e6 + 1))")())
