# The two short programs of examples/classroom.
