-- Draws the text of each folder in cases/ with its font, and compares that with fntc's picture.
local MARGIN = 8 -- around the picture, to catch stray ink
local GROUND = { 0x20 / 255, 0x40 / 255, 0x60 / 255, 1 }
local TOLERANCE = 2.5 / 255 -- each blend of a soft pixel may round the other way

local function draw(folder, width, height)
  local stem = love.filesystem.read(folder .. "/case.json"):match('"stem": "(.-)"')
  local canvas = love.graphics.newCanvas(width + 2 * MARGIN, height + 2 * MARGIN)
  love.graphics.setFont(love.graphics.newFont(folder .. "/bmfont/" .. stem .. ".fnt"))
  local text = love.filesystem.read(folder .. "/text")
  canvas:renderTo(function()
    love.graphics.clear(GROUND)
    love.graphics.print(text, MARGIN, MARGIN)
  end)
  return canvas:newImageData()
end

local function expected_at(picture, x, y)
  local inside = x >= 0 and y >= 0 and x < picture:getWidth() and y < picture:getHeight()
  return inside and { picture:getPixel(x, y) } or GROUND
end

local function check(folder)
  local picture = love.image.newImageData(folder .. "/expected.png")
  local drawn = draw(folder, picture:getDimensions())
  for y = -MARGIN, picture:getHeight() + MARGIN - 1 do
    for x = -MARGIN, picture:getWidth() + MARGIN - 1 do
      local wanted = expected_at(picture, x, y)
      for channel, value in ipairs({ drawn:getPixel(x + MARGIN, y + MARGIN) }) do
        if math.abs(value - wanted[channel]) > TOLERANCE then
          error(("channel %d at %d,%d is %.0f, not %.0f"):format(channel, x, y, value * 255, wanted[channel] * 255), 0)
        end
      end
    end
  end
end

-- Text on a ground of its own colour must vanish, also where the graphics card mixes ink with clear pixels.
local function check_filtered()
  local ink = { 1, 0xC0 / 255, 0x40 / 255, 1 }
  local font = love.graphics.newFont("filtered/ember.fnt")
  font:setFilter("linear", "linear")
  local canvas = love.graphics.newCanvas(160, 80)
  canvas:renderTo(function()
    love.graphics.clear(ink)
    love.graphics.print("Rim", font, 0.5, 0.5, 0, 2.7)
  end)
  canvas:newImageData():mapPixel(function(x, y, red, green, blue, alpha)
    if math.abs(red - ink[1]) > TOLERANCE then
      error(("there is a rim at %d,%d"):format(x, y), 0)
    end
    return red, green, blue, alpha
  end)
end

local function report(name, passed, problem)
  print(passed and "passed  love: " .. name or "failed  love: " .. name .. ": " .. problem)
end

function love.load()
  for name in love.filesystem.lines("love.txt") do
    report(name, pcall(check, "cases/" .. name))
  end
  report("filtered", pcall(check_filtered))
  love.event.quit()
end

-- The default handler shows the error in the window and waits for ever.
function love.errorhandler(problem)
  print("failed  love: " .. tostring(problem))
end
