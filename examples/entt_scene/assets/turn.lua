-- Runs once a turn for each entity. `entity` has its components by name.
if entity.Position then
    entity.Position.x = entity.Position.x + 1.5
end
if entity.Health and entity.Name.text ~= "captain" then
    entity.Health:hurt(3)
end
