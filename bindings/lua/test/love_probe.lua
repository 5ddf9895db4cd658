-- Appended to the example: aims the cone to the left, and looks where the red pixels are.

function love.errorhandler(message)
    print(message)
    os.exit(1)
end

local draw, frames = love.draw, 0

function love.draw()
    love.mousemoved(0, 300)
    draw()
    frames = frames + 1
    if frames == 3 then
        love.graphics.captureScreenshot(function(image)
            local left, right = 0, 0
            image:mapPixel(function(x, _, red, green, blue, alpha)
                if red > 0.9 and green < 0.1 then
                    left, right = left + (x < 415 and 1 or 0), right + (x < 415 and 0 or 1)
                end
                return red, green, blue, alpha
            end)
            print(left > 500 and right == 0 and "ok" or ("red: %d left, %d right"):format(left, right))
            love.event.quit()
        end)
    end
end
