e "{b}a [c]"
old """d"""
