"""EatBean's maps, which its rules, its view and its editor all work with."""
