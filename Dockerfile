# Untested: it has never been built.
FROM python:3.12-slim
COPY pyproject.toml constraints.txt README.md /source/
COPY src /source/src
RUN pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]" \
    && useradd astrolabio && install -d -m 700 -o astrolabio /data
USER astrolabio
ENV ASTROLABIO_DATA=/data
VOLUME /data
EXPOSE 8000
CMD ["astrolabio", "serve", "--host", "0.0.0.0"]
