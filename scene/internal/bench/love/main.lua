-- The sprite scene of scenes.go in LÖVE, timed the same way. It prints the median in milliseconds.
local count, side, width, height, warmUp, frames = 10000, 16, 1280, 720, 20, 120

local function ball()
  local pixels = love.image.newImageData(side, side)
  pixels:mapPixel(function(x, y)
    local cover = math.min(math.max(side / 2 - math.sqrt((x + 0.5 - side / 2) ^ 2 + (y + 0.5 - side / 2) ^ 2), 0), 1)
    return cover, cover / 2, 0, cover
  end)
  return love.graphics.newImage(pixels)
end

function love.run()
  local batch, canvas = love.graphics.newSpriteBatch(ball(), count, "stream"), love.graphics.newCanvas(width, height)
  love.graphics.setBlendMode("alpha", "premultiplied")
  local times = {}
  for frame = 0, warmUp + frames - 1 do
    local began = love.timer.getTime()
    batch:clear()
    for i = 0, count - 1 do
      local moved = frame * (1 + i % 5) / 1000
      batch:add((i * 0.7548777 + moved) % 1 * (width - side), (i * 0.5698403 + moved) % 1 * (height - side))
    end
    love.graphics.setCanvas(canvas)
    love.graphics.clear(0, 0, 0, 1)
    love.graphics.draw(batch)
    love.graphics.setCanvas()
    canvas:newImageData(1, 1, 0, 0, 1, 1) -- reading a pixel waits for the GPU
    if frame >= warmUp then times[#times + 1] = (love.timer.getTime() - began) * 1000 end
  end
  table.sort(times)
  print(string.format("%.3f", times[frames / 2]))
  return function() return 0 end
end
