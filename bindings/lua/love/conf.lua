---@param settings table
function love.conf(settings)
    settings.window.title = "hitzone"
    settings.modules.audio = false
end
