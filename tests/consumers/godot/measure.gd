# Measures the text of each folder in cases/ with its font, and compares that with fntc's figures.
extends SceneTree


func read(path):
	var file = File.new()
	return file.get_as_text() if file.open(path, File.READ) == OK else ""


func problem_with(folder):
	var facts = parse_json(read(folder + "/case.json"))
	var font = BitmapFont.new()
	if font.create_from_fnt(folder + "/bmfont/" + facts.stem + ".fnt") != OK:
		return "it does not load"
	for page in range(facts.pages):
		if font.get_texture(page) == null:
			return "page %d does not load" % page
	var size = Vector2()
	for line in read(folder + "/text").split("\n"):
		size.x = max(size.x, font.get_string_size(line).x)
		size.y += font.get_height()
	var wanted = Vector2(facts.drawn.width, facts.drawn.height)
	if size != wanted:
		return "the text measures %s, not %s" % [size, wanted]
	return ""


func _init():
	for name in read("res://godot.txt").split("\n", false):
		var problem = problem_with("res://cases/" + name)
		print("failed  godot: %s: %s" % [name, problem] if problem != "" else "passed  godot: " + name)
	quit()
