

class AnyCaseFinder:
    """Asked last: finds a student's own module whose name differs from the import only in letter case."""

    folders = [os.path.abspath(folder) for folder in os.environ["PYTHONPATH"].split(os.pathsep)]

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        stem = name.rpartition(".")[2].lower()
        for folder in filter(os.path.isdir, path or cls.folders):
            for child in sorted(os.listdir(folder)):
                if child.lower() in (stem, stem + ".py"):
                    return cls.spec_of(name, os.path.join(folder, child))

    @staticmethod
    def spec_of(name, place):
        from importlib import machinery, util

        if not os.path.isdir(place):
            return util.spec_from_loader(name, machinery.SourceFileLoader(name, place)) if "." in place[-3:] else None
        start = os.path.join(place, "__init__.py")
        spec = util.spec_from_file_location(name, start) if os.path.exists(start) else machinery.ModuleSpec(name, None)
        spec.submodule_search_locations = [place]
        return spec


sys.meta_path.append(AnyCaseFinder)
